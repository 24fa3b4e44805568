@sealed
class Report {}
