import { demoTool } from "../describe.js";

export default function webTools(pi) {
  const reads = { annotations: { readOnlyHint: true, openWorldHint: true } };
  pi.registerTool(
    demoTool(
      "web_search",
      "Search the web and return the best results, each with its title, address and a short extract. Use it for facts that may have changed, for error messages and for the documentation of libraries.",
      {
        query: "What to search for, in a few words",
        recency: "Only results from the last day, week, month or year",
        domains: "Only results from these sites, separated by commas",
      },
      {
        ...reads,
        promptSnippet: "Search the web",
        promptGuidelines: ["Cite the address of each result that you rely on."],
      },
    ),
  );
  pi.registerTool(
    demoTool(
      "fetch_page",
      "Fetch a web page and return its main text as Markdown. Long pages come in parts.",
      { url: "The address of the page", part: "Which part of a long page to return" },
      { ...reads, promptSnippet: "Read a web page" },
    ),
  );
}
