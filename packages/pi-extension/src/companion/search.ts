// Ranks tools for a query. It is imported at the first search, so that starting Pi does not pay for the libraries.

import MiniSearch from "minisearch";
import { stemmer } from "stemmer";
import { SYNONYMS } from "./synonyms.ts";

export interface Searchable {
  name: string;
  source: string;
  description: string;
  parameters: unknown;
  promptGuidelines?: string[];
}

export interface Ranking {
  /** The names of all that match, best first. */
  ranked: string[];
  /** Those of them that match well enough to be loaded unasked. */
  strong: string[];
}

const BOOST = { name: 3, source: 1, summary: 2, description: 1, parameters: 0.5 };
/** A strong match has at least this share of the query's words, */
const LEAST_COVERAGE = 1 / 3;
/** and this share of the best score. */
const LEAST_SCORE = 0.35;

const SYNONYM_WEIGHT = 0.5;
const STEMMED = SYNONYMS.map((group) => group.map(stemmer));

const FUNCTION_WORDS = new Set(
  `a about all an and another any are as at be by can do for from has have how i if in into is it its me my of on or
  s so some something that the their them then there these this to up was what when which with you your`.split(/\s+/),
);

const wordsOf = (text: string): string[] =>
  text
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word !== "" && !FUNCTION_WORDS.has(word));

/** The names, descriptions and allowed values in a schema, at any depth. */
function schemaText(schema: unknown): string[] {
  if (typeof schema !== "object" || schema === null) return [];
  return Object.entries(schema).flatMap(([key, value]) => {
    if (typeof value === "string") return ["description", "title", "const"].includes(key) ? [value] : [];
    if (key === "enum" && Array.isArray(value)) return value.map(String);
    if (key !== "properties") return schemaText(value);
    return Object.entries(value ?? {}).flatMap(([name, inner]) => [name, ...schemaText(inner)]);
  });
}

function documentOf({ name, source, description, parameters, promptGuidelines = [] }: Searchable): object {
  return {
    id: name,
    name: name.replace(/^mcp__.+?__/, ""),
    source,
    summary: description.trim().split(/\.\s|\n/)[0],
    description: [description, ...promptGuidelines].join("\n"),
    parameters: schemaText(parameters).join("\n"),
  };
}

export function rank(tools: Searchable[], query: string): Ranking {
  const index = new MiniSearch({ fields: Object.keys(BOOST), tokenize: wordsOf, processTerm: stemmer });
  index.addAll(tools.map(documentOf));
  const own = new Set(wordsOf(query).map(stemmer));
  const meanings = [...own].map((stem) => [stem, ...STEMMED.filter((group) => group.includes(stem)).flat()]);
  const results = index.search([...new Set(meanings.flat())].join(" "), {
    boost: BOOST,
    processTerm: (stem) => stem,
    tokenize: (text) => text.split(" "),
    boostTerm: (stem) => (own.has(stem) ? 1 : SYNONYM_WEIGHT),
    prefix: (stem) => own.has(stem) && stem.length > 3,
  });
  // MiniSearch multiplies a score by the terms that match, which would count one word once for each synonym.
  const scored = results
    .map(({ id, score, queryTerms }) => {
      const words = meanings.filter((stems) => stems.some((stem) => queryTerms.includes(stem))).length;
      return { id, words, score: (score / queryTerms.length) * words };
    })
    .sort((a, b) => b.score - a.score);
  const best = scored[0]?.score ?? 0;
  const strong = scored.filter(({ score, words }) => score >= best * LEAST_SCORE && words >= own.size * LEAST_COVERAGE);
  return { ranked: scored.map(({ id }) => id), strong: strong.map(({ id }) => id) };
}
