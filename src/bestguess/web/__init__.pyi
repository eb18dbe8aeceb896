from .standalone.building import site as site
