import { stat } from 'node:fs/promises'
import { STAND_IN_PREFIX } from '#shared/detection/masker'
import type { Environment } from '#electron/platform/places'
import { maskerFor } from '#electron/state/app-masker'
import { Sessions } from '#electron/state/sessions'
import { findConversations, findConversationsAround, type Conversation } from './find'

/** The saved conversation of an agent, by the id that Perch stores. Undefined when it is gone. */
export async function conversationOf(
  { env, folder }: { env: Environment; folder: string },
  agent: string,
): Promise<Conversation | undefined> {
  const masker = agent.startsWith(STAND_IN_PREFIX) ? maskerFor(folder, env) : null
  const search = {
    isWanted: (session: string) => (masker?.standIn(session) ?? session) === agent,
  }
  // The agent may have been started with another configuration folder than Perch knows.
  const reported = new Sessions(folder).get(agent)?.transcript
  const isThere = reported && (await stat(reported).catch(() => undefined))
  const [nearby] = isThere ? await findConversationsAround(reported, search) : []
  return nearby ?? (await findConversations(env, search))[0]
}
