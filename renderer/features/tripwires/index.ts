export { TripBanner } from './TripBanner'
export { TripwiresScreen } from './TripwiresScreen'
