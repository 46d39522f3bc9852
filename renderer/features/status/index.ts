export { StatusBanners } from './StatusBanners'
