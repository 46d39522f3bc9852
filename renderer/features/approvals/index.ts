import './approvals.css'

export { ApprovalPrompt } from './ApprovalPrompt'
export { ApprovalsCount, useApprovalCount } from './ApprovalsCount'
export { Grants } from './Grants'
export { InboxScreen } from './InboxScreen'
