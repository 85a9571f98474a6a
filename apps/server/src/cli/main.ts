import { Refusal } from "@toolscope/config-files";
import { EXPOSURES, SCOPES, TOOL_STATES } from "@toolscope/resolver";
import { SORTS } from "@toolscope/resolver/present";
import { Argument, Command, CommanderError, InvalidArgumentError, Option } from "commander";
import manifest from "../../../../package.json" with { type: "json" };
import { type GlobalOptions, type Invocation, invocationOf, UsageError } from "./options.ts";
import { warn } from "./terminal.ts";

const EXAMPLES = `
Pi's own flags follow "--", to describe that invocation.

Examples:
  pi-toolscope                              open the dashboard for this folder
  pi-toolscope demo                         a guided tour, in a temporary folder
  pi-toolscope show -- --tools read,grep    what that command line would send
  pi-toolscope why bash
  pi-toolscope set bash write off --scope project --dry-run
  pi-toolscope check --allow read,grep,find,ls -- --approve

Exit status: 0 done; 1 a check failed, an edit was refused or Pi could not answer; 2 wrong usage.`;

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most) {
      throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
    }
    return Number(text);
  };
}

const joined = (text: string, earlier?: string): string => (earlier === undefined ? text : `${earlier},${text}`);

/** Each command's code loads only when it runs. */
function programFor(piArgs: string[]): Command {
  const program = new Command("pi-toolscope")
    .description(manifest.description)
    .version(manifest.version)
    .option("--project <dir>", "the folder that Pi starts in (default: here)")
    .option("--agent-dir <dir>", "Pi's agent directory (default: as Pi)")
    .option("--pi <path>", "the Pi to ask (default: the one on PATH, else the embedded one)")
    .option("--port <n>", "the dashboard's port; 0 takes any", wholeNumber(0, 65_535))
    .option("--no-open", "do not open the browser")
    .option("--timeout <seconds>", "how long Pi may take to answer", wholeNumber(1, 3600), 45)
    .option("--in-folder", "run Pi in an untrusted project's own folder, still untrusted")
    .addHelpText("after", EXAMPLES)
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError("Run pi-toolscope --help for usage.")
    .exitOverride();
  const run = async (command: (invocation: Invocation) => Promise<boolean>): Promise<void> => {
    const invocation = await invocationOf(program.opts<GlobalOptions>(), piArgs);
    invocation.context.notices.forEach(warn);
    process.exitCode = (await command(invocation)) ? 0 : 1;
  };

  program
    .command("serve", { isDefault: true, hidden: true })
    .argument("[command...]")
    .action(async ([word]: string[]) => {
      if (word !== undefined) throw new UsageError(`There is no command "${word}". Run pi-toolscope --help for usage.`);
      await run((await import("./serve.ts")).serve);
    });
  program
    .command("show")
    .description("the tools, their states and the problems")
    .argument("[words...]", "show only tools that match every word")
    .option("--json", "print one JSON object")
    .addOption(new Option("--active", "only active tools").conflicts("inactive"))
    .option("--inactive", "only inactive tools")
    .addOption(new Option("--state <state>", "only tools in this state").choices(TOOL_STATES))
    .option("--exposure <value>", `only tools with this exposure: ${EXPOSURES.join(", ")}`)
    .option("--source <source>", "only tools from this source, such as builtin or mcp:github")
    .option("--mark-seen [names]", "mark the changes that it shows as seen, or only those to these tools")
    .addOption(new Option("--sort <key>", "the order").choices(SORTS))
    .action((words, options) => run(async (it) => (await import("./show.ts")).show(it, words, options)));
  program
    .command("why")
    .description("why a tool is on or off")
    .argument("<tool>")
    .action((tool) => run(async (it) => (await import("./why.ts")).why(it, tool)));
  program
    .command("set")
    .description("turn tools, skills or packages on or off, in the right file")
    .usage("TOOL... on|off|on-demand --scope user|project [options]")
    .argument("<words...>", "tools, patterns, sources, skill:NAME, skills:SOURCE or package:NAME, and then the state")
    .addOption(
      new Option("--scope <scope>", "whose settings to edit").choices(["user", "project"]).makeOptionMandatory(),
    )
    .option("--dry-run", "show the diff and Pi's verdict, and write nothing")
    .option("--install-companion", "install the companion, which enforces what Pi's settings cannot")
    .action((words, options) => run(async (it) => (await import("./set.ts")).set(it, words, options)));
  const profile = program.command("profile").description("named tool sets, for pi --tool-profile NAME");
  const scoped = (command: string, description: string): Command =>
    profile
      .command(command)
      .description(description)
      .addOption(new Option("--scope <scope>", "whose profiles").choices(SCOPES));
  scoped("list", "the profiles of both scopes").action((options) =>
    run(async (it) => (await import("./profile.ts")).listProfiles(it, options)),
  );
  scoped("save <name>", "store the tools that Pi's flags describe (default scope: user)")
    .option("--dry-run", "show the diff, and write nothing")
    .action((name, options) => run(async (it) => (await import("./profile.ts")).saveProfile(it, name, options)));
  scoped("remove <name>", "remove a profile")
    .option("--dry-run", "show the diff, and write nothing")
    .action((name, options) => run(async (it) => (await import("./profile.ts")).removeProfile(it, name, options)));
  program
    .command("history")
    .description("the saves that bear on this project")
    .option("--json", "print one JSON object")
    .action((options) => run(async (it) => (await import("./history.ts")).history(it, options)));
  program
    .command("undo")
    .description("take a save back, and keep later edits")
    .argument("[id]", "a save's id (default: the newest that still stands)")
    .option("--dry-run", "show the diff, and write nothing")
    .action((id, options) => run(async (it) => (await import("./history.ts")).undo(it, id, options)));
  program
    .command("check")
    .description("fail if the model can reach a tool that it should not")
    .option("--allow <list>", "the only names, sources or patterns that may be reachable", joined)
    .option("--deny <list>", "names, sources or patterns that must be off", joined)
    .option("--locked", "fail if a fresh clone's tools differ from .pi/tools.lock.json")
    .option("--allow-unknown", "pass even if some tools could not be seen, and list those")
    .option("--max-tokens <n>", "the most that the tools may cost, with their lines in the prompt", wholeNumber(0, 1e9))
    .option("--max-total-tokens <n>", "the most that the whole first request may cost", wholeNumber(0, 1e9))
    .action((options) => run(async (it) => (await import("./check.ts")).check(it, options)));
  program
    .command("lock")
    .description("write the tools that a fresh clone gets to .pi/tools.lock.json")
    .action(() => run(async (it) => (await import("./lock.ts")).lock(it)));
  program
    .command("sessions")
    .description("this project's sessions and the tools that each has")
    .option("--json", "print one JSON object")
    .option("--drift", "run Pi, and compare each session with a new one")
    .action((options) => run(async (it) => (await import("./sessions.ts")).sessions(it, options)));
  program
    .command("export")
    .description("write the dashboard as one file to share")
    .argument("<file.html>")
    .action((file) => run(async (it) => (await import("./export.ts")).exportTo(it, file)));
  program
    .command("companion")
    .description("install or remove the extension that keeps any tool off")
    .addArgument(new Argument("<action>").choices(["install", "remove"]))
    .addOption(
      new Option("--scope <scope>", "yours, or a copy in the project for its clones")
        .choices(["user", "project"])
        .default("user"),
    )
    .action((action, { scope }) => run(async (it) => (await import("./companion.ts")).companion(it, action, scope)));
  program
    .command("demo")
    .description("a guided tour with a real Pi, in a temporary folder")
    .action(async () => run((await import("./serve.ts")).demo));
  return program;
}

export async function main(argv: string[]): Promise<void> {
  // A reader that stops early, as `head` does, is no error.
  process.stdout.on("error", () => {});
  const split = argv.includes("--") ? argv.indexOf("--") : argv.length;
  try {
    await programFor(argv.slice(split + 1)).parseAsync(argv.slice(0, split), { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else if (error instanceof UsageError || error instanceof Refusal) {
      warn(error.message);
      process.exitCode = error instanceof UsageError ? 2 : 1;
    } else throw error;
  }
}
