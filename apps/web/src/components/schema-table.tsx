import { getIn, isRecord, type Json, stringsIn } from "@toolscope/resolver";
import type { ReactNode } from "react";
import { Verbatim } from "../ui/prose.tsx";

interface Field {
  name: string;
  type: string;
  required: boolean;
  description: string;
}

function typeOf(schema: Json | undefined): string {
  if (!isRecord(schema)) return "any";
  const choices = schema.anyOf ?? schema.oneOf;
  if (schema.const !== undefined) return JSON.stringify(schema.const);
  if (Array.isArray(schema.enum)) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (Array.isArray(choices)) return [...new Set(choices.map(typeOf))].join(" | ");
  if (schema.type === "array") return `list of ${typeOf(schema.items)}`;
  return stringsIn([schema.type ?? schema.$ref ?? "any"].flat()).join(" | ");
}

/** Nested objects are flattened into dotted names, three levels deep. The raw JSON has the rest. */
function fieldsOf(schema: Json | undefined, prefix = "", depth = 0): Field[] {
  const properties = getIn(schema, ["properties"]);
  const required = stringsIn(getIn(schema, ["required"]));
  return Object.entries(isRecord(properties) && depth < 3 ? properties : {}).flatMap(([key, field]) => {
    const [name, items, text, fallback] = [
      prefix + key,
      getIn(field, ["items"]),
      getIn(field, ["description"]),
      getIn(field, ["default"]),
    ];
    const description = [
      typeof text === "string" && text,
      fallback !== undefined && `Default: ${JSON.stringify(fallback)}`,
    ]
      .filter(Boolean)
      .join(" ");
    return [
      { name, type: typeOf(field), required: required.includes(key), description },
      ...fieldsOf(items ?? field, `${name}${items ? "[]" : ""}.`, depth + 1),
    ];
  });
}

export function SchemaTable({ title, schema }: { title: string; schema: Json }): ReactNode {
  const fields = fieldsOf(schema);
  return (
    <>
      <h3>{title}</h3>
      {fields.length === 0 ? (
        <p className="muted">{typeOf(schema) === "object" ? "No fields." : typeOf(schema)}</p>
      ) : (
        <table className="schema" aria-label={title}>
          <tbody>
            {fields.map(({ name, type, required, description }) => (
              <tr key={name}>
                <th scope="row">
                  {name}
                  {required && <small>required</small>}
                </th>
                <td>
                  <span className="mono">{type}</span>
                  <Verbatim text={description} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <details>
        <summary>Raw JSON</summary>
        <pre className="code">
          <Verbatim text={JSON.stringify(schema, null, 2)} />
        </pre>
      </details>
    </>
  );
}
