// Loaded into a server with --import: each line on its standard input sets its clock on by so many milliseconds.
import { createInterface } from "node:readline";

const realNow = Date.now;
let offsetMs = 0;
Date.now = () => realNow() + offsetMs;
createInterface({ input: process.stdin }).on("line", (line) => {
  offsetMs += Number(line);
  console.log(`The clock is ${offsetMs} ms out.`);
});
