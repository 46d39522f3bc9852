const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** Calls `stop` instead of letting a signal end the process. Returns the way to undo that. */
export function onStopSignal(stop: () => void): () => void {
  for (const signal of SIGNALS) process.on(signal, stop)
  return () => SIGNALS.forEach((signal) => process.off(signal, stop))
}
