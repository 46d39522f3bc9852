import './shortcuts.css'
import { CancelButton, Dialog } from '../ui/Dialog'

const SHORTCUTS: Record<string, [keys: string[], action: string][]> = {
  'Go to': [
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
  ],
  Anywhere: [
    [['Ctrl', 'K'], 'Open the command palette'],
    [['/'], 'Filter, or try a command in Policy'],
    [['u'], 'Undo'],
    [['?'], 'Show this list'],
  ],
  Lists: [
    [['j', 'k'], 'Next or previous row'],
    [['a'], 'Acknowledge the selected row'],
    [['n'], 'Show new events'],
    [['Esc'], 'Close the details, then clear the filters'],
  ],
  Live: [
    [['Shift', 'A'], 'Acknowledge everything shown'],
    [['o'], 'Show only open alerts, or go back'],
    [['m'], 'Show or hide minor events'],
    [['f'], 'Fold or unfold the charts'],
    [['←', '→', 'Enter'], 'Pick a bar of the chart and zoom in'],
  ],
  Agents: [[['h', 'r'], 'Halt or resume the selected agent']],
  Approvals: [
    [['d', 'h'], 'Deny the call, or halt its agent'],
    [['1', '2', '3'], 'Allow once, for the session or for the project'],
  ],
}

export function Shortcuts({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      <div className="shortcuts">
        {Object.entries(SHORTCUTS).map(([group, shortcuts]) => (
          <section key={group}>
            <h3>{group}</h3>
            <dl>
              {shortcuts.map(([keys, action]) => (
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
          </section>
        ))}
      </div>
      <div className="dialog-actions">
        <CancelButton label="Close" />
      </div>
    </Dialog>
  )
}
