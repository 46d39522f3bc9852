/** The launcher that an event came through. */
export interface Caller {
  pid: number
  /** Set when the warm guard is asked, since the event may then be judged twice. */
  id?: string
  /** False for the warm guard, whose one thread serves every agent. */
  mayWait: boolean
  /** Asked once, after the verdict. False if the other guard keeps the records. */
  mayRecord(): boolean
}
