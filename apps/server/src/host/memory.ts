import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const IDLE_MS = 3000;

/**
 * A server that sits idle all day gives V8 no cause to collect what a large answer or a scan of sessions left.
 * Returns a function to call on each piece of work. Memory is given back once that has stopped.
 */
export function releaseMemoryWhenIdle(): () => void {
  setFlagsFromString("--semi-space-growth-factor=1");
  const timer = setTimeout(() => {
    setFlagsFromString("--expose-gc");
    runInNewContext("gc")({ type: "major", execution: "sync", flavor: "last-resort" });
  }, IDLE_MS).unref();
  return () => timer.refresh();
}
