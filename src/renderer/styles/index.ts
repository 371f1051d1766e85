import 'virtual:symbols.css'
import './base.css'
