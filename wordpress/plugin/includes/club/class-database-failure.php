<?php

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** The database did not do what it was asked. */
final class Database_Failure extends \RuntimeException {
}
