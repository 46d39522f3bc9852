import { QueryClient, QueryObserver } from '@tanstack/react-query'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { throttledRefetch, type QueryOptions } from '../../renderer/api/refetch'

const PAINT_MS = 16
const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms)
const sleep = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms))

beforeEach(() => void vi.useFakeTimers({ now: 1_000_000 }))
afterEach(() => void vi.useRealTimers())

/** A monitor whose data is a counter, and views that take `answerMs` to read it. */
function page() {
  const client = new QueryClient({ defaultOptions: { queries: { retry: false } } })
  const refetch = throttledRefetch(client, () => sleep(PAINT_MS))
  const opened = Date.now()
  const monitor = { version: 0, isFailing: false }
  function view(name: string, answerMs: number, meta: QueryOptions = {}) {
    const askedAt: number[] = []
    async function queryFn() {
      askedAt.push(Date.now() - opened)
      const { version, isFailing } = monitor
      await sleep(answerMs)
      if (isFailing) throw new Error('Away')
      return version
    }
    const observer = new QueryObserver(client, { queryKey: [name], queryFn, meta })
    const close = observer.subscribe(() => {})
    return { askedAt, close, shown: () => observer.getCurrentResult().data }
  }
  function change() {
    monitor.version++
    refetch()
  }
  return { monitor, view, change }
}

test('a flood leads to one request at a time, shows answers meanwhile and ends on the last change', async () => {
  const { view, change } = page()
  const list = view('list', 100, { pauseMs: 200 })
  for (let sent = 0; sent < 100; sent++) {
    change()
    await pass(10)
  }
  expect(list.shown()).toBeGreaterThan(80)
  await pass(5000)
  expect(list.askedAt).toEqual([0, 300, 600, 900, 1200])
  expect(list.shown()).toBe(100)
})

test('a change during the first request is not missed, even if that request fails', async () => {
  const { monitor, view, change } = page()
  monitor.isFailing = true
  const list = view('list', 100)
  await pass(50)
  monitor.isFailing = false
  change()
  await pass(5000)
  expect(list.askedAt).toEqual([0, 300])
  expect(list.shown()).toBe(1)
})

test.each([
  ['until the feed is drawn', 30, 1000 + 30 + PAINT_MS],
  ['only so long for a slow feed', 600, 1250],
])('other views wait %s', async (_, feedMs, chartsAskAt) => {
  const { view, change } = page()
  const charts = view('charts', 10)
  const feed = view('feed', feedMs, { hasPriority: true })
  await pass(1000)
  change()
  await pass(5000)
  expect(feed.askedAt).toEqual([0, 1000])
  expect(charts.askedAt).toEqual([0, chartsAskAt])
})

test('a view that closes during its pause asks no more', async () => {
  const { view, change } = page()
  const list = view('list', 10)
  await pass(50)
  change()
  list.close()
  await pass(5000)
  expect(list.askedAt).toEqual([0])
})

test('a clock that is set back does not lengthen the pause', async () => {
  const { view, change } = page()
  const list = view('list', 10)
  await pass(1000)
  vi.setSystemTime(0)
  change()
  await pass(300)
  expect(list.shown()).toBe(1)
})
