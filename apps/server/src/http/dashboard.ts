import { randomBytes } from "node:crypto";
import type { AddressInfo } from "node:net";
import { errorCode, Refusal } from "@toolscope/config-files";
import type { FastifyInstance } from "fastify";
import type { Demo } from "../demo/demo.ts";
import type { Context } from "../host/context.ts";
import { projectFolder } from "../host/folders.ts";
import { releaseMemoryWhenIdle } from "../host/memory.ts";
import { Project } from "../project/project.ts";
import { buildApp } from "./app.ts";

const MOST_PROJECTS = 16;
const DEFAULT_PORT = 7468;

/** One running dashboard: its server and the projects that the user has opened in it. */
export class Dashboard {
  url = "";
  readonly demo?: Demo;
  readonly #context: Context;
  readonly #projects = new Map<string, Project>();
  readonly #first: Project;
  readonly #secret = randomBytes(24).toString("base64url");
  readonly #app: FastifyInstance;
  readonly #onWork = releaseMemoryWhenIdle();
  #offered?: Promise<Dashboard>;

  constructor(context: Context, folder: string, demo?: Demo) {
    [this.#context, this.demo] = [{ ...context, notices: [...context.notices] }, demo];
    this.#first = this.#add(folder);
    this.#app = buildApp(this, this.#secret);
  }

  #add(folder: string): Project {
    const project = new Project(this.#context, folder, this.demo?.tour ?? null);
    this.#projects.set(folder, project);
    project.subscribe(this.#onWork);
    return project;
  }

  /** Pi runs in a project only from here on. */
  open(path: string): Project {
    const folder = projectFolder(path.replace(/^~(?=$|[\\/])/, () => this.#context.home));
    const known = this.#projects.get(folder);
    if (known) return known;
    if (this.demo && !this.demo.projects.includes(folder)) throw new Refusal("The demo opens only its own projects.");
    if (this.#projects.size >= MOST_PROJECTS)
      throw new Refusal(`${MOST_PROJECTS} projects are open already. Restart Toolscope to open others.`);
    const project = this.#add(folder);
    project.start();
    return project;
  }

  opened(folder: string | undefined): Project {
    const project = folder ? this.#projects.get(folder) : this.#first;
    if (!project) throw new Refusal("That project is not open.");
    return project;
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
    // After the first tab has had its data, since Pi's start takes a processor.
    setTimeout(() => this.#first.start(), 20);
    return notice;
  }

  /** The demo that a first run offers, which lasts as long as this dashboard. */
  async startDemo(): Promise<string> {
    this.#offered ??= import("../demo/demo.ts").then(async ({ createDemo }) => {
      const demo = createDemo(this.#context);
      const dashboard = new Dashboard(demo.context, demo.project, demo);
      await dashboard.listen(0);
      return dashboard;
    });
    return (await this.#offered).url;
  }

  async close(): Promise<void> {
    const projects = [...this.#projects.values()].map((project) => project.close());
    await Promise.all([this.#app.close(), this.#offered?.then((demo) => demo.close()), ...projects]);
    this.demo?.remove();
  }
}
