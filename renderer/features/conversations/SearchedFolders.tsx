import './conversations.css'

/** Folded, because few people need a path for every kind of agent. */
export function SearchedFolders({ folders }: { folders: string }) {
  return (
    <details className="small faint searched-folders">
      <summary>Where Perch looks</summary>
      In {folders}.
    </details>
  )
}
