export * from "./cases.ts";
export * from "./fixtures.ts";
export * from "./model.ts";
export * from "./pi.ts";
export * from "./processes.ts";
export * from "./published.ts";
export * from "./sandbox.ts";
export * from "./toolscope.ts";
