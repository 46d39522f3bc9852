export { InventoryScreen } from './InventoryScreen'
