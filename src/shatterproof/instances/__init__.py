"""What a student is given, as frozen types that generators and graders share."""
