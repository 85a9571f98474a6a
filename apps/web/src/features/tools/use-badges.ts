import { skillId } from "@toolscope/resolver";
import { useMemo } from "react";
import { useChanges } from "../../state/use-changes.ts";

export interface Badges {
  /** For a tool's name, or for `skill:NAME`. */
  ofRow: (id: string) => string | undefined;
  ofGroup: (source: string) => string | undefined;
}

/** What changed since the user last looked. */
export function useBadges(): Badges {
  const changes = useChanges();
  return useMemo(() => {
    const kinds = new Map(changes.map(({ id, kind }) => [id, kind]));
    const bySource = Map.groupBy(changes, ({ id, source }) => (id.startsWith(skillId("")) ? "context:skill" : source));
    return {
      ofRow: (id) => kinds.get(id),
      ofGroup(source) {
        const [first, ...rest] = bySource.get(source) ?? [];
        return first && `${rest.length + 1} ${rest.every(({ kind }) => kind === first.kind) ? first.kind : "changes"}`;
      },
    };
  }, [changes]);
}
