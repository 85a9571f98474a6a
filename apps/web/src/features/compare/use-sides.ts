import type { Json, TrustChoice } from "@toolscope/resolver";
import { getIn, KNOWN_VERSIONS, lineContextOf, parseJson, stringsIn, usedLine } from "@toolscope/resolver";
import { withoutHome } from "@toolscope/resolver/present";
import { useMemo } from "react";
import { create } from "zustand";
import { useModel } from "../../state/model.tsx";
import { stored } from "../../state/stored.ts";
import { setView, useView } from "../../state/view.ts";

export interface Side {
  /** Missing for the project that the page is on, and empty until one is chosen. */
  project?: string;
  drafted: boolean;
  trust?: TrustChoice;
  command: string;
  /** The line is being typed, so Pi waits to be asked. */
  typed?: boolean;
  version?: string;
}

export type Sides = [Side, Side];

/** The projects that the user has opened for a side in this tab. Any other that an address names is only offered. */
export const useOpened = stored<{ projects: string[] }>("compared", { projects: [] }, () => sessionStorage);

export function markOpened(project: string): void {
  useOpened.setState(({ projects }) => ({ projects: [...new Set([...projects, project])] }));
}

/** The sides as typed, with the text that the address has for them. A line may hold a key, which the address does not get. */
const useTyped = create<{ sides?: Sides; text?: string }>(() => ({}));

function sideOf(value: Json | undefined, home: string): Side {
  const text = (key: string): string | undefined => stringsIn([getIn(value, [key]) ?? null])[0];
  const trust = text("trust");
  return {
    project: text("project")?.replace(/^~(?=$|[\\/])/, () => home),
    drafted: getIn(value, ["drafted"]) === true,
    trust: trust === "trusted" || trust === "untrusted" ? trust : undefined,
    command: text("command") ?? "",
    version: KNOWN_VERSIONS.find((version) => version === text("version")),
  };
}

export function useSides(initial: Sides): [Sides, (sides: Sides) => void] {
  const { snapshot } = useModel();
  const { home } = snapshot.setup;
  const text = useView((view) => view.sides);
  const typed = useTyped();
  const inAddress = useMemo((): Sides | undefined => {
    const list = parseJson(text ?? "");
    return Array.isArray(list) ? [sideOf(list[0], home), sideOf(list[1], home)] : undefined;
  }, [text, home]);
  const setSides = (sides: Sides): void => {
    const kept = sides.map(({ project, drafted, trust, command, version }) => ({
      project: project && withoutHome(project, home),
      drafted: drafted || undefined,
      trust,
      command:
        usedLine(command, {
          ...lineContextOf(snapshot, snapshot.answers),
          ...(project && { project, hasAllFlags: false }),
        }) || undefined,
      version,
    }));
    useTyped.setState({ sides, text: JSON.stringify(kept) });
    setView({ sides: JSON.stringify(kept) });
  };
  return [(typed.text === text ? typed.sides : undefined) ?? inAddress ?? initial, setSides];
}
