export function ScanConversations(_props: { isPrimary?: boolean }) {
  return null
}
