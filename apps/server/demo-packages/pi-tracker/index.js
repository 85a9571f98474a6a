import { demoTool } from "../describe.js";

const KEY = { key: "The ticket's key, such as SHOP-142" };
const TOOLS = [
  [
    "search",
    "Find tickets by text, assignee, label or state, most recently changed first.",
    { text: "Words in the title or the body", assignee: "A user name, or me", state: "open, in review or done" },
  ],
  ["read", "Read one ticket, with its description, comments, links and history.", KEY],
  [
    "create",
    "Create a ticket. Search first, so that it is no duplicate of one that exists.",
    {
      title: "One line that says what is wrong or wanted",
      body: "The details, in Markdown",
      labels: "Labels, separated by commas",
      priority: "low, normal, high or urgent",
    },
  ],
  [
    "comment",
    "Add a comment to a ticket. Everyone who follows the ticket is notified.",
    { ...KEY, body: "The comment, in Markdown" },
  ],
  [
    "move",
    "Move a ticket to another state of the team's workflow, with a reason.",
    { ...KEY, state: "The state to move it to", reason: "Why it moves" },
  ],
  [
    "assign",
    "Give a ticket to a member of the team, or take it from its assignee.",
    { ...KEY, user: "A user name, or none" },
  ],
  [
    "link",
    "Link two tickets, as a duplicate, a blocker or a part of a larger piece of work.",
    { ...KEY, other: "The key of the other ticket", kind: "duplicates, blocks or belongs to" },
  ],
  [
    "sprint",
    "Summarise a sprint: what is done, what is at risk and what has not begun.",
    { sprint: "The sprint's name, or current", team: "The team whose sprint it is" },
  ],
].map(([name, description, parameters]) => demoTool(`tracker_${name}`, description, parameters));

const KEPT = { "all-active": TOOLS, balanced: TOOLS.slice(0, 2), "loader-only": [] };

export default function tracker(pi) {
  const execute = async (_id, { name }) => {
    pi.setActiveTools([...pi.getActiveTools(), name]);
    return { content: [{ type: "text", text: `Loaded ${name}.` }] };
  };
  pi.registerTool(
    demoTool("tracker_load", "Load a ticket tool that is not declared yet.", { name: "The tool's name" }, { execute }),
  );
  for (const tool of TOOLS) pi.registerTool(tool);

  pi.on("session_start", () => {
    const kept = KEPT[process.env.PI_TRACKER_LOADING_MODE] ?? KEPT.balanced;
    const deferred = TOOLS.filter((tool) => !kept.includes(tool)).map((tool) => tool.name);
    pi.setActiveTools(pi.getActiveTools().filter((name) => !deferred.includes(name)));
  });
}
