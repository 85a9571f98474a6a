import { useModel } from "./model.tsx";

const HUES = 9;

/** Each source's colour, as the value of `data-hue`. Pi's own tools keep theirs, and a draft changes none. */
export function useHues(): (source: string | undefined) => number | undefined {
  const { now, saved } = useModel();
  const sources = [...new Set([...saved.resolution.groups, ...now.groups].map(({ source }) => source))].filter(
    (source) => source !== "builtin",
  );
  return (source) => (sources.includes(source ?? "") ? sources.indexOf(source ?? "") % HUES : undefined);
}
