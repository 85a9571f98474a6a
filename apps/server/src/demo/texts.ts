import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const SKILLS = {
  release: "Cut a release of the shop: bump the version, write the notes, tag it and watch the deployment.",
  migrate: "Write and check a database migration, with its way back, before it reaches production.",
  triage: "Sort new bug reports by how many customers they reach, and find the duplicates.",
};

const INSTRUCTIONS = `# The shop

- Prices are whole cents. Never use a float for money.
- Each change to the checkout needs a test that pays with the test card.
- Run the linter and the unit tests before you commit. The browser tests run in CI.
- Migrations go in db/migrations, one change to a file, each with its way back.
- Customers' addresses and e-mail never go in a log or in a test's data.
- Text on screen goes through the translation files, in English and German.
- Ask before you add a dependency, or change anything under infra/.
`;

/** Gives the demo an instruction file and skills, or takes them away. */
export function stageTexts(agentDir: string, project: string, hasTexts: boolean): void {
  const files = Object.entries(SKILLS).map(([name, description]) => [
    join(agentDir, "skills", name, "SKILL.md"),
    `---\nname: ${name}\ndescription: "${description}"\n---\n`,
  ]);
  for (const [path = "", text = ""] of [...files, [join(project, "AGENTS.md"), INSTRUCTIONS]]) {
    mkdirSync(dirname(path), { recursive: true });
    if (hasTexts) writeFileSync(path, text);
    else rmSync(path, { force: true });
  }
}
