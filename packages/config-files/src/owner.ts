import { errorCode } from "./read.ts";

/** Whether the process that left a file behind is known to be gone. Another user's process is not. */
export function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return errorCode(error) === "ESRCH";
  }
}
