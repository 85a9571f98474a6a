import type { PiStart } from "../layers/pi-start.ts";
import { listMode, mergeLists, selectNames, splitEntry } from "../layers/tool-list.ts";
import { type Json, stringsIn } from "../model/json.ts";
import type { Scope } from "../model/setup.ts";

/** The scope's `defaultTools`, changed as little as it takes to select or unselect these names and no others. */
export function listWith({ files, features }: PiStart, scope: Scope, wishes: Map<string, boolean>): Json | undefined {
  const own = files[`${scope}-settings`].data.defaultTools;
  const inherited = scope === "project" ? files["user-settings"].data.defaultTools : undefined;
  const selects = (list: Json | undefined): Set<string> =>
    new Set(selectNames(mergeLists(inherited, list, features), features));

  const target = selects(own);
  for (const [name, on] of wishes) {
    if (on) target.add(name);
    else target.delete(name);
  }
  const hits = (list: Json | undefined): boolean => selects(list).symmetricDifference(target).size === 0;
  const completed = (list: string[] | undefined): string[] | undefined => {
    const selected = selects(list);
    const plus = listMode(inherited, list, features) === "replaces" && list?.length ? "" : "+";
    const more = [
      ...[...selected.difference(target)].map((name) => `-${name}`),
      ...[...target.difference(selected)].map((name) => plus + name),
    ];
    return more.length > 0 ? [...(list ?? []), ...more] : list;
  };

  // An emptied list would turn every built-in tool off, so the key goes instead.
  const rest = stringsIn(own).filter((entry) => !wishes.has(splitEntry(entry).name));
  const plain = [...target];
  const keepsForm = listMode(inherited, own, features) === "replaces" && rest.length === 0 ? [plain] : [];
  const candidates = [own, ...keepsForm, completed(rest.length > 0 ? rest : undefined), plain];
  const index = candidates.findIndex(hits);
  return index < 0 ? own : candidates[index];
}
