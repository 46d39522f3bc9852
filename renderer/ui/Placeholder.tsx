import { TriangleAlert, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'

interface Props {
  icon: LucideIcon
  title: string
  children?: ReactNode
}

export function Placeholder({ icon: Icon, title, children }: Props) {
  return (
    <div className="placeholder">
      <Icon aria-hidden />
      <h2>{title}</h2>
      {children}
    </div>
  )
}

/** Stands in for data that has not come: grey bars while it loads, or why it did not. */
export function Pending({ what, error }: { what: string; error: string | undefined }) {
  if (error) {
    return (
      <Placeholder icon={TriangleAlert} title={`Could not load ${what}`}>
        <p role="alert">{error} Perch keeps trying.</p>
      </Placeholder>
    )
  }
  return (
    <div className="skeleton" role="status" aria-label={`Loading ${what}`}>
      {[0, 1, 2, 3].map((row) => (
        <div key={row} />
      ))}
    </div>
  )
}

export function ErrorMessage({ children }: { children: ReactNode }) {
  return (
    <p className="problem" role="alert">
      <TriangleAlert aria-hidden />
      <span>{children}</span>
    </p>
  )
}

/** For data that is still shown although it could not be loaded again. */
export function StaleWarning({ error }: { error: string | undefined }) {
  return error && <ErrorMessage>This list is out of date. {error}</ErrorMessage>
}
