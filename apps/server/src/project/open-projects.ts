import { expandHome, Refusal } from "@toolscope/config-files";
import type { TourStop } from "@toolscope/protocol";
import { Bookkeeping } from "../files/bookkeeping.ts";
import type { Context } from "../host/context.ts";
import { projectFolder } from "../host/folders.ts";
import { knownProjects } from "./known-projects.ts";
import { Project } from "./project.ts";

const MOST_PROJECTS = 16;

/** What a demo fixes: its tour, and the only folders that may be opened. */
interface Confinement {
  tour: TourStop[];
  projects: string[];
}

/** The projects that the user has opened in one dashboard. */
export class OpenProjects {
  readonly first: Project;
  readonly #context: Context;
  readonly #demo?: Confinement;
  readonly #projects = new Map<string, Project>();
  readonly #bookkeeping = new Bookkeeping();

  constructor(context: Context, folder: string, demo?: Confinement) {
    this.#context = context;
    this.#demo = demo;
    this.first = this.#add(folder);
  }

  #add(folder: string): Project {
    const project = new Project(this.#context, folder, this.#bookkeeping, this.#demo?.tour ?? null);
    this.#projects.set(folder, project);
    return project;
  }

  /** Pi runs in a project only from here on. */
  open(path: string): Project {
    const folder = projectFolder(expandHome(path, this.#context.home));
    const known = this.#projects.get(folder);
    if (known) return known;
    if (this.#demo && !this.#demo.projects.includes(folder)) throw new Refusal("The demo opens only its own projects.");
    if (this.#projects.size >= MOST_PROJECTS) {
      throw new Refusal(`${MOST_PROJECTS} projects are open already. Restart Toolscope to open others.`);
    }
    const project = this.#add(folder);
    project.start();
    return project;
  }

  get(folder: string | undefined): Project {
    const project = folder ? this.#projects.get(folder) : this.first;
    if (!project) throw new Refusal("That project is not open.");
    return project;
  }

  /** The folders to offer. */
  known(): string[] {
    return this.#demo?.projects ?? knownProjects(this.first.disk);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#projects.values()].map((project) => project.close()));
  }
}
