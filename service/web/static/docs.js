// The API's reference, drawn from its own OpenAPI document.

import { call } from "./api.js";
import { command, h, prose } from "./dom.js";
import { badge, details, section } from "./parts.js";
import { address } from "./router.js";

const METHOD_TONES = { get: "accent", post: "good", put: "doubt", delete: "bad" };

export async function docsView() {
  const api = await call("GET", "openapi.json");
  const operations = Object.entries(api.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })),
  );
  const groups = [...new Set(operations.map((operation) => operation.tags[0]))];
  const group = (tag) =>
    operations
      .filter((operation) => operation.tags[0] === tag)
      .map((operation) => describe(operation, api.components.schemas));
  return h(
    "div.narrow.stack.docs",
    h(
      "header.row.titled",
      h("h1", "API"),
      h("span.hint", `Version ${api.info.version}`),
      h("a.button.push", { href: address("openapi.json") }, "openapi.json"),
    ),
    h("p", command(`curl --data-binary @job.log ${address("v1/match")}`)),
    h(
      "p",
      prose(
        'Routes marked "token" need `Authorization: Bearer TOKEN`. Every failure is `{"detail": "one line that names the cause"}`.',
      ),
    ),
    groups.map((tag) => section(tag, h("div.listing", group(tag)))),
  );
}

function describe(operation, schemas) {
  const [summary, ...more] = operation.description.split("\n\n");
  const parameters = (operation.parameters ?? []).map(({ name, schema, description, in: place }) => [
    name,
    [h("code", typeOf(schema)), ` in the ${place}. `, prose(description ?? "")],
  ]);
  const bodies = (content = {}) =>
    Object.entries(content).map(([type, { schema }]) =>
      h(
        "div",
        h("span.hint", type),
        shape(schema ?? {}, schemas),
        schema?.examples?.map((example) => h("p", "Example: ", command(JSON.stringify(example)))),
      ),
    );
  const answers = Object.entries(operation.responses).map(([status, { description, content }]) => [
    status,
    status < 300 ? bodies(content) : prose(description),
  ]);
  const body = operation.requestBody;
  return h(
    "details",
    h(
      "summary",
      badge(operation.method.toUpperCase(), METHOD_TONES[operation.method]),
      h("samp", operation.path),
      operation.security && badge("token"),
      h("span.hint", prose(summary)),
    ),
    h(
      "div.stack",
      more.map((text) => h("p", prose(text))),
      parameters.length > 0 && section("Parameters", details(Object.fromEntries(parameters))),
      body && section("Body", body.description && h("p", prose(body.description)), bodies(body.content)),
      section("Answers", details(Object.fromEntries(answers))),
    ),
  );
}

const nameOf = (reference) => reference.split("/").at(-1);

function typeOf(schema) {
  if (schema.$ref) return nameOf(schema.$ref);
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(" | ");
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  return schema.items ? `[${typeOf(schema.items)}]` : (schema.type ?? "any");
}

/** The fields of an object, with those of the objects inside it folded. */
function shape(schema, schemas, isNested = false) {
  if (schema.anyOf) return schema.anyOf.map((choice) => shape(choice, schemas, isNested));
  if (schema.items) return shape(schema.items, schemas, isNested);
  const object = schema.$ref ? schemas[nameOf(schema.$ref)] : schema;
  if (!object.properties) return null;
  const field = ([name, property]) =>
    h(
      "li",
      h("b", name),
      object.required?.includes(name) ? " " : "? ",
      h("code", typeOf(property)),
      " ",
      prose(property.description ?? ""),
      shape(property, schemas, true),
    );
  return h(
    "details.shape",
    { open: !isNested },
    h("summary", object.title),
    object.description && h("p.hint", prose(object.description)),
    h("ul", Object.entries(object.properties).map(field)),
  );
}
