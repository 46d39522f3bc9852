import { CancelButton, Dialog } from '../ui/Dialog'

const SHORTCUTS: [keys: string[], action: string][] = [
  [['Ctrl', 'K'], 'Commands: go anywhere, or run an action'],
  [['f'], 'In Live: fold or unfold the charts'],
  [['j', 'k'], 'Next or previous row'],
  [['a'], 'Acknowledge the selected row'],
  [['Shift', 'A'], 'Acknowledge everything shown'],
  [['u'], 'Undo'],
  [['n'], 'Show new events'],
  [['o'], 'Only open alerts, or back'],
  [['m'], 'Show or hide minor events'],
  [['/'], 'Filter by rule or agent; in Policy, try a command'],
  [['Esc'], 'Close the details, then clear the filters'],
  [['←', '→', 'Enter'], 'In the chart: pick a bar and zoom in'],
  [['h', 'r'], 'In Agents: halt or resume the selected one'],
  [['d', 'h'], 'In Approvals: deny the call, or halt its agent'],
  [['1', '2', '3'], 'In Approvals: allow once, for the session or for the project'],
  [['i'], 'Approvals'],
  [['l'], 'Live'],
  [['g'], 'Agents'],
  [['e'], 'Leaks'],
  [['t'], 'Tripwires'],
  [['y'], 'History'],
  [['c'], 'Check-up'],
  [['v'], 'Inventory'],
  [['p'], 'Policy'],
  [[','], 'Settings'],
  [['?'], 'This list'],
]

export function Shortcuts({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      <dl className="shortcuts">
        {SHORTCUTS.map(([keys, action]) => (
          <div key={action}>
            <dt>{action}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <div className="dialog-actions">
        <CancelButton label="Close" />
      </div>
    </Dialog>
  )
}
