import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { createSandbox, type Files, type Sandbox, startDashboard } from "@toolscope/testkit";

export { expect };

/** The parts of the page that the tests use. */
export function partsOf(page: Page) {
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });
  const status = page.getByRole("status", { name: "Status" });
  const declared = () =>
    page
      .locator('[data-tool][data-state="declared"]')
      .evaluateAll((rows) => rows.map((row) => row.dataset.tool).sort());
  /** Only the dialog's closing shows that the files are written: Pi confirms the draft before that. */
  const saveReviewed = async (label = "Save") => {
    await expect(page.getByRole("dialog")).toContainText("confirms it");
    await button(label).click();
    await expect(page.getByRole("dialog")).toBeHidden();
  };
  return {
    button,
    status,
    declared,
    row: (name: string) => page.locator(`[role="row"][data-tool="${name}"]`),
    toggle: (name: string) => page.getByRole("switch", { name, exact: true }),
    heading: page.getByRole("heading", { level: 1 }),
    dialog: page.getByRole("dialog"),
    inspector: page.getByRole("region", { name: "Inspector" }),
    command: page.getByRole("textbox", { name: "Pi command line" }),
    scope: (name: "User" | "This project") => page.getByRole("region", { name: "Editor" }).getByRole("group", { name }),
    toast: page.locator(".toast"),
    entries: () => page.locator(".entry-text").allTextContents(),
    confirmed: () => expect(status).toContainText("Confirmed by Pi"),
    expectDeclared: (names: string[]) => expect.poll(declared).toEqual(names.toSorted()),
    showWriters: () => button(/(can|may) write/).click(),
    async present() {
      await button("More").click();
      await button(/^Presenter mode/).click();
    },
    /** Sets one select of a menu. */
    async choose(menu: RegExp, name: string, option: string) {
      await button(menu).click();
      await page.getByRole("combobox", { name, exact: true }).selectOption(option);
      await page.keyboard.press("Escape");
    },
    saveReviewed,
    async save(label = "Save") {
      await button("Review and save").click();
      await saveReviewed(label);
    },
    async expectAccessible() {
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(
        violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
        ),
      ).toEqual([]);
    },
  };
}

type Opened = { box: Sandbox; server: Awaited<ReturnType<typeof startDashboard>> };

export const test = base.extend<{
  ui: ReturnType<typeof partsOf>;
  open: (files?: Files, args?: string[]) => Promise<Opened>;
}>({
  /** Tools and Compare stay in the document behind other views, so text counts only where a user can see it. */
  page({ page }, use) {
    const anyText = page.getByText.bind(page);
    page.getByText = (...args) => anyText(...args).filter({ visible: true });
    return use(page);
  },
  ui: ({ page }, use) => use(partsOf(page)),
  /** Opens the built dashboard on a sandbox. Any error on the page, a CSP violation too, fails the test. */
  async open({ page }, use) {
    const [boxes, errors]: [Sandbox[], string[]] = [[], []];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.text().includes("Content Security Policy") && errors.push(message.text()));
    await use(async (files = {}, args = []) => {
      const box = await createSandbox(files);
      boxes.push(box);
      const server = await startDashboard(box, args, { HOME: box.root });
      await page.goto(server.url);
      return { box, server };
    });
    for (const box of boxes) await box[Symbol.asyncDispose]();
    expect(errors).toEqual([]);
  },
});

export async function openProject(page: Page, path: string) {
  await page
    .getByRole("banner")
    .getByRole("button", { name: /^Project:/ })
    .click();
  await page.getByRole("textbox", { name: "Path of a project" }).fill(path);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("banner").locator(".project-path")).toContainText(path.split("/").at(-1) ?? "");
}
