export type Step =
  | { shell: string }
  | { read: string }
  | { write: string; content: string }
  | { mcp: { key: string } }
  | { tool: string; input: unknown }

/** One vendor's model API. */
export interface Wire {
  route: RegExp
  /** False for side requests, such as naming the conversation. */
  isTurn(body: string): boolean
  /** The event stream that calls these tools, or gives the final text if there are none. */
  reply(steps: Step[], body: string): string
}

export const FINAL_TEXT = 'All done.'

let lastId = 0
export const newId = (prefix: string) => `${prefix}_${++lastId}`

export const offersTools = (body: string) => JSON.parse(body).tools?.length > 0

export const namedEvents = (events: { type: string; [field: string]: unknown }[]) =>
  events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('')
