import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { EXPORTED, get } from "../api/connection.ts";
import { SHOWS_ERROR, usePost } from "../api/query-client.ts";
import { useModel } from "../state/model.tsx";
import { openProject } from "../state/view.ts";
import { Note } from "../ui/controls.tsx";
import { Icon } from "../ui/icon.tsx";
import { MenuItem, Popover } from "../ui/popover.tsx";
import { useTidy } from "../ui/prose.tsx";

function Choices({ onPick }: { onPick: (project: string) => void }): ReactNode {
  const tidy = useTidy();
  const known = useQuery({ queryKey: ["projects"], queryFn: () => get("/api/projects", "", {}), staleTime: 0 });
  const open = usePost("/api/open", "", { ...SHOWS_ERROR, onSuccess: ({ project }) => onPick(project) });
  return (
    <>
      <p className="menu-title">Folders that Pi knows</p>
      {known.data?.map((path) => (
        <MenuItem
          keepsOpen
          key={path}
          title={<span className="mono">{tidy(path)}</span>}
          onClick={() => open.mutate({ path })}
        />
      ))}
      <form className="path-form" action={(form) => open.mutate({ path: String(form.get("path")).trim() })}>
        <input
          name="path"
          className="input mono"
          aria-label="Path of a project"
          placeholder="~/another/project"
          required
          spellCheck={false}
        />
        <button type="submit" className="button">
          Open
        </button>
      </form>
      {[known.error, open.error].map(
        (error) => error && <Note key={error.message} tone="error" text={error.message} />,
      )}
      <p className="muted small">Pi runs in a project only once you open it.</p>
    </>
  );
}

interface Props {
  project?: string;
  onPick?: (project: string) => void;
}

export function ProjectPicker({ project, onPick = openProject }: Props): ReactNode {
  const own = useModel().project;
  const path = useTidy()(project ?? own) || "Choose…";
  const label = (
    <>
      <Icon name="folder" />
      <span className="mono project-path">
        <bdi>{path}</bdi>
      </span>
    </>
  );
  if (EXPORTED) return <span className="button quiet">{label}</span>;
  return (
    <Popover label={label} name={`Project: ${path}`}>
      {(close) => (
        <Choices
          onPick={(picked) => {
            close();
            onPick(picked);
          }}
        />
      )}
    </Popover>
  );
}
