import { readFileSync } from 'node:fs'
import { Ajv2020 } from 'ajv/dist/2020.js'
import { parse } from 'yaml'

type Operation = { responses: Record<string, { $ref: string } | undefined> }

const file = new URL('../../gateway/src/main/resources/static/docs/openapi.yaml', import.meta.url)
const description = parse(readFileSync(file, 'utf8')) as {
  paths: Record<string, Record<string, Operation | undefined>>
}
const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema(description, 'api')

/** With the fewest variables first, as the gateway matches them. */
const templates = Object.keys(description.paths).sort((a, b) => a.split('{').length - b.split('{').length)

/** How a real answer departs from the OpenAPI description, if it does. */
export function departure(method: string, path: string, status: number, body: unknown) {
  const operation = templates
    .filter((template) => new RegExp(`^${template.replace(/\{\w+}/g, '[^/]+')}$`).test(path))
    .map((template) => description.paths[template]?.[method.toLowerCase()])
    .find(Boolean)
  const response = operation?.responses[status] ?? operation?.responses.default
  const validate = response && ajv.getSchema(`api${response.$ref}/content/application~1json/schema`)
  if (!validate) return `${method} ${path} is not described`
  return validate(body) ? undefined : `${method} ${path}: ${ajv.errorsText(validate.errors)}`
}
