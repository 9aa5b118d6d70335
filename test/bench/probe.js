// Loaded into each measured server with --import. It does nothing until the benchmark asks, over IPC.
import { writeFileSync } from "node:fs";
import { Session } from "node:inspector/promises";

let session;

function inspect(method, parameters) {
  if (!session) {
    session = new Session();
    session.connect();
  }
  return session.post(method, parameters);
}

const ANSWERS = {
  cpuUs() {
    const { user, system } = process.cpuUsage();
    return user + system;
  },
  /** Unlike gc(), this collection also hands spare pages back, so that RSS is steadier. */
  async memory() {
    await inspect("HeapProfiler.collectGarbage");
    await inspect("HeapProfiler.collectGarbage");
    return process.memoryUsage();
  },
  async startProfile() {
    await inspect("Profiler.enable");
    await inspect("Profiler.setSamplingInterval", { interval: 250 });
    await inspect("Profiler.start");
  },
  async saveProfile(file) {
    const { profile } = await inspect("Profiler.stop");
    writeFileSync(file, JSON.stringify(profile));
  },
};

process.on("message", async ({ question, argument }) => {
  process.send({ answer: await ANSWERS[question](argument) });
});
process.on("disconnect", () => process.exit());
