import { openBrowser } from "../host/open-browser.ts";
import { Dashboard } from "../http/dashboard.ts";
import type { Invocation } from "./options.ts";
import { paint, print, warn } from "./terminal.ts";

async function runUntilStopped(dashboard: Dashboard, { options }: Invocation, hint: string): Promise<boolean> {
  // A second signal, as npm passes on beside the terminal's own, must not cut the first one's clean-up short.
  const stopped = new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
  });
  void stopped.then(() => dashboard.close()).then(() => process.exit(0));
  const notice = await dashboard.listen(options.port);
  if (notice) warn(notice);
  print(`Toolscope is at ${dashboard.url}`, paint("dim", `${hint}Press Ctrl-C to stop.`));
  if (options.open) {
    await openBrowser(dashboard.launchUrl(), () => warn("No browser could be opened. Open the address above."));
  }
  return true;
}

export function serve(invocation: Invocation): Promise<boolean> {
  const dashboard = new Dashboard(invocation.context, invocation.project);
  const isFirstRun = Object.values(dashboard.projects.first.disk.setup.files).every(({ exists }) => !exists);
  return runUntilStopped(
    dashboard,
    invocation,
    isFirstRun ? "You have no Pi settings yet: `pi-toolscope demo` gives a tour. " : "",
  );
}

export async function demo(invocation: Invocation): Promise<boolean> {
  const { createDemo } = await import("../demo/demo.ts");
  const made = createDemo(invocation.context);
  return runUntilStopped(
    new Dashboard(made.context, made.project, made),
    { ...invocation, options: { port: 0, ...invocation.options } },
    "The demo lives in a temporary folder, which goes when it ends. ",
  );
}
