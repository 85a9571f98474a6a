import type { Demo } from "../demo/demo.ts";
import type { OpenProjects } from "../project/open-projects.ts";
import type { LaunchCode } from "./launch-code.ts";

/** What the routes work on. */
export interface Services {
  projects: OpenProjects;
  secret: string;
  launchCode: LaunchCode;
  /** Set where this dashboard is the demo. */
  demo?: Demo;
  /** Starts a demo beside this dashboard, and gives its address. */
  startDemo: () => Promise<string>;
}
