import { createServer, type Server } from "node:http";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { ErrorCode } from "../shared/protocol/refusal.ts";
import type { RequestName } from "../shared/protocol/requests.ts";

const LATENCY_BUCKETS_SECONDS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5];

/** Sampling the event loop any more often would be most of an idle server's work. */
const LOOP_SAMPLE_MS = 100;

export class Metrics {
  readonly #registry = new Registry();
  readonly #latency = new Histogram({
    name: "parlour_request_duration_seconds",
    help: "Time from a request's arrival to its reply.",
    labelNames: ["request"],
    buckets: LATENCY_BUCKETS_SECONDS,
    registers: [this.#registry],
  });
  readonly #refusals = new Counter({
    name: "parlour_refusals_total",
    help: "Requests and connections refused, by error code.",
    labelNames: ["code"],
    registers: [this.#registry],
  });

  answered(request: RequestName, tookMs: number): void {
    this.#latency.observe({ request }, tookMs / 1_000);
  }

  refused(code: ErrorCode): void {
    this.#refusals.inc({ code });
  }

  /** A figure that is read when the metrics are. If it cannot be read, it shows as NaN. */
  gauge(name: string, help: string, read: () => number | Promise<number>): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: [this.#registry],
      collect: async () => gauge.set(await Promise.resolve(read()).catch(() => Number.NaN)),
    });
  }

  /** A server of its own for `/metrics`, so that they are never on the public port. */
  createServer(): Server {
    collectDefaultMetrics({ register: this.#registry, eventLoopMonitoringPrecision: LOOP_SAMPLE_MS });
    return createServer((request, response) => {
      if (request.url?.split("?")[0] !== "/metrics") return void response.writeHead(404).end();
      this.#registry.metrics().then(
        (text) => response.writeHead(200, { "content-type": this.#registry.contentType }).end(text),
        () => response.writeHead(500).end(),
      );
    });
  }
}
