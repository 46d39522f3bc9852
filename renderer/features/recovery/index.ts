export { RebuiltNotice } from './RebuiltNotice'
