/** A JSON schema from `{ name: "description" }`. The first parameter is required. */
export function schemaOf(parameters) {
  const properties = Object.entries(parameters).map(([name, description]) => [name, { type: "string", description }]);
  return { type: "object", properties: Object.fromEntries(properties), required: Object.keys(parameters).slice(0, 1) };
}

export const NOTHING_DONE = { content: [{ type: "text", text: "This is a demo tool, and it does nothing." }] };

export function demoTool(name, description, parameters, more = {}) {
  return {
    name,
    label: name,
    description,
    parameters: schemaOf(parameters),
    execute: async () => NOTHING_DONE,
    ...more,
  };
}
