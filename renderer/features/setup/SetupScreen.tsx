import { SetupSteps } from './SetupSteps'

export function SetupScreen() {
  return (
    <>
      <div className="screen-bar">
        <h1>Set up</h1>
      </div>
      <div className="first-run" tabIndex={0} role="group" aria-label="Set-up">
        <div>
          <SetupSteps />
        </div>
      </div>
    </>
  )
}
