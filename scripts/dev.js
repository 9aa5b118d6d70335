// `npm run dev`: the server restarts when its sources change, and Vite serves the page with hot reload.
import { spawn } from "node:child_process";
import { createLogger, createServer } from "vite";
import { ROOT, tool } from "./run.js";

const port = process.env.PORT ?? "3000";
const serve = ["bin/parlour.ts", "serve", "--port", port, ...process.argv.slice(2)];
const server = spawn(process.execPath, [tool("tsx"), "watch", "--clear-screen=false", ...serve], {
  cwd: ROOT,
  stdio: ["ignore", "ignore", "inherit"],
});
server.on("exit", (code) => process.exit(code ?? 0));
process.on("exit", () => server.kill());

// While the server restarts, Vite would print a stack for each of the page's tries to reconnect.
const logger = createLogger();
const logError = logger.error;
logger.error = (message, options) => {
  if (!/(ws|http) proxy (socket )?error/.test(message)) logError(message, options);
};

const target = `http://127.0.0.1:${port}`;
const vite = await createServer({
  customLogger: logger,
  server: { proxy: { "/api": { target }, "/socket.io": { target, ws: true } } },
});
await vite.listen();
vite.printUrls();
