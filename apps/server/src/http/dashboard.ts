import type { AddressInfo } from "node:net";
import { errorCode } from "@toolscope/config-files";
import type { FastifyInstance } from "fastify";
import type { Demo } from "../demo/demo.ts";
import type { Context } from "../host/context.ts";
import { OpenProjects } from "../project/open-projects.ts";
import { buildApp } from "./app.ts";
import { newSecret } from "./guard.ts";
import { LaunchCode } from "./launch-code.ts";

const DEFAULT_PORT = 7468;

/** One running dashboard: it listens, and ends with all that it started. */
export class Dashboard {
  url = "";
  readonly projects: OpenProjects;
  readonly #context: Context;
  readonly #demo?: Demo;
  readonly #secret = newSecret();
  readonly #launchCode = new LaunchCode();
  readonly #app: FastifyInstance;
  #offered?: Promise<Dashboard>;

  constructor(context: Context, folder: string, demo?: Demo) {
    this.#context = { ...context, notices: [...context.notices] };
    this.#demo = demo;
    this.projects = new OpenProjects(this.#context, folder, demo);
    this.#app = buildApp({
      projects: this.projects,
      secret: this.#secret,
      launchCode: this.#launchCode,
      demo,
      startDemo: () => this.#startDemo(),
    });
  }

  /** A port that cannot be had gives way to any free one. Returns the notice that says so. */
  async listen(port = DEFAULT_PORT): Promise<string | undefined> {
    const notice = await this.#app.listen({ host: "127.0.0.1", port }).then(
      () => undefined,
      async (error: unknown) => {
        if (errorCode(error) !== "EADDRINUSE" && errorCode(error) !== "EACCES") throw error;
        await this.#app.listen({ host: "127.0.0.1", port: 0 });
        return `Port ${port} is ${errorCode(error) === "EACCES" ? "not allowed" : "in use"}, so Toolscope took another. Choose one with \`--port\`.`;
      },
    );
    if (notice) this.#context.notices.push(notice);
    // In the fragment, the secret is never sent in a request line or a Referer.
    this.url = `http://127.0.0.1:${(this.#app.server.address() as AddressInfo).port}/#token=${this.#secret}`;
    this.projects.first.start();
    return notice;
  }

  /** An address for the browser's command line, which other users of the machine can read. */
  launchUrl(): string {
    return new URL(`#code=${this.#launchCode.issue()}`, this.url).href;
  }

  /** The demo that a first run offers, which lasts as long as this dashboard. */
  async #startDemo(): Promise<string> {
    this.#offered ??= import("../demo/demo.ts").then(async ({ createDemo }) => {
      const demo = createDemo(this.#context);
      const dashboard = new Dashboard(demo.context, demo.project, demo);
      await dashboard.listen(0);
      return dashboard;
    });
    return (await this.#offered).url;
  }

  async close(): Promise<void> {
    await Promise.all([this.#app.close(), this.#offered?.then((demo) => demo.close()), this.projects.close()]);
    this.#demo?.remove();
  }
}
