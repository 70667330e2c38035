"""The wilderness procedure of Olde Swords Reign."""
