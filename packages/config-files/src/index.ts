export * from "./last-rules.ts";
export * from "./owner.ts";
export * from "./paths.ts";
export * from "./read.ts";
export * from "./rewrite.ts";
export * from "./write.ts";
