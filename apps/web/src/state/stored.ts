import { create, type Mutate, type StoreApi, type UseBoundStore } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";

type Stored<State> = UseBoundStore<Mutate<StoreApi<State>, [["zustand/persist", unknown]]>>;

/** State that outlives a reload. Where the browser has no storage, as in some exports, it lasts for the page. */
export function stored<State>(name: string, initial: State, where: () => Storage): Stored<State> {
  return create<State>()(
    persist(() => initial, { name: `toolscope:${name}`, version: 1, storage: createJSONStorage(where) }),
  );
}

/** The project that the user opened in this tab. Empty for the project that Toolscope began in. */
export const useProject = stored("project", { project: "" }, () => sessionStorage);

export const useTheme = stored<{ theme?: "light" | "dark" }>("theme", {}, () => localStorage);
