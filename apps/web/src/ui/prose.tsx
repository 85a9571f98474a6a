import { withoutHome } from "@toolscope/resolver/present";
import { createContext, type ReactNode, use } from "react";

export const HomeContext = createContext("");
export const PresentingContext = createContext(false);

/** Shortens the home folder to `~`. While presenting, anyone's home folder is. */
export function useTidy(): (text: string) => string {
  const home = use(HomeContext);
  const presenting = use(PresentingContext);
  return (text) =>
    presenting
      ? withoutHome(text, home).replace(/(\/home|\/Users|[A-Z]:\\+Users)[\\/]+[^\\/\s"]+/g, "~")
      : withoutHome(text, home);
}

/** A message whose `names` are set as code. Everything in it stays text. */
export function Prose({ text }: { text: string }): ReactNode {
  const pieces = useTidy()(text).split("`");
  // biome-ignore lint/suspicious/noArrayIndexKey: the pieces of one string have no other identity
  return pieces.map((piece, index) => (index % 2 === 1 ? <code key={index}>{piece}</code> : piece));
}

/** Text from Pi, exactly as it is, unless the page is being presented. */
export function Verbatim({ text }: { text: string }): ReactNode {
  const tidy = useTidy();
  return use(PresentingContext) ? tidy(text) : text;
}

export function Place({ file, line }: { file?: string; line?: number }): ReactNode {
  const tidy = useTidy();
  return file && <span className="place">{tidy(file) + (line ? `:${line}` : "")}</span>;
}

/** A name that is too long loses its server's prefix first. Under its server's heading, the prefix is left out. */
export function ToolName({ name, grouped }: { name: string; grouped?: boolean }): ReactNode {
  const [prefix] = /^mcp__.+?__/.exec(name) ?? [];
  if (!prefix) return name;
  return (
    <span className="prefixed">
      <span>{grouped ? "…" : prefix}</span>
      <span>{name.slice(prefix.length)}</span>
    </span>
  );
}
