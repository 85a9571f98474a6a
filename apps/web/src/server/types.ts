export type * from "@toolscope/server";
