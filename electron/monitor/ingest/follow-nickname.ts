import { Sessions, shareProcess } from '#electron/state/sessions'
import type { Store } from '../db/store'

/**
 * After `/clear`, the same process goes on under a new id and keeps its nickname. A process is
 * known by its pid and its start, so another that is given the same pid inherits nothing.
 * Call this once the start of session `id` is stored.
 */
export function followNickname({ folder, sql }: Store, id: string): void {
  const sessions = new Sessions(folder)
  const holders = sql.rows<{ id: string; nickname: string }>(
    `SELECT id, nickname FROM agents INDEXED BY agents_with_nicknames
     WHERE nickname IS NOT NULL AND NOT has_passed_nickname AND id != ? ORDER BY last_seen DESC`,
    id,
  )
  const started = holders.length > 0 ? sessions.get(id) : null
  const earlier = started && holders.find((held) => shareProcess(started, sessions.get(held.id)))
  if (!earlier) return
  sql.run('UPDATE agents SET has_passed_nickname = 1 WHERE id = ?', earlier.id)
  sql.run(
    'UPDATE agents SET nickname = coalesce(nickname, ?), has_passed_nickname = 0 WHERE id = ?',
    earlier.nickname,
    id,
  )
}
