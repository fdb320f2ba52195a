<?php

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** The table on the Players tab. */
final class Players_List extends \WP_List_Table {
	const PAGE_SIZE = 50;

	/** The condition of each view. */
	const VIEWS = array(
		''        => '1 = 1',
		'members' => 'user_id IS NOT NULL',
		'guests'  => 'user_id IS NULL',
		'banned'  => 'is_banned = 1',
	);

	public string $view;

	public function __construct() {
		parent::__construct( array( 'plural' => SCORES_SCREEN ) );
		$this->view = isset( self::VIEWS[ parameter( 'view' ) ] ) ? parameter( 'view' ) : '';
	}

	public function prepare_items(): void {
		$players = 'FROM {players} p WHERE ' . self::VIEWS[ $this->view ] . ' AND name LIKE %s';
		$pattern = '%' . $GLOBALS['wpdb']->esc_like( tidy_spaces( parameter( 's' ) ) ) . '%';
		$this->set_pagination_args(
			array(
				'total_items' => (int) select_value( "SELECT COUNT(*) $players", $pattern ),
				'per_page'    => self::PAGE_SIZE,
			)
		);
		$this->items = select_rows(
			"SELECT p.*, (SELECT COUNT(*) FROM {player_scores} WHERE player_id = p.id AND is_removed = 0) AS scores $players ORDER BY name, id LIMIT %d, %d",
			$pattern,
			( $this->get_pagenum() - 1 ) * self::PAGE_SIZE,
			self::PAGE_SIZE
		);
	}

	public function get_columns(): array {
		return array(
			'name'     => __( 'Name', 'golf-solitaire' ),
			'account'  => __( 'Account', 'golf-solitaire' ),
			'scores'   => __( 'Scores', 'golf-solitaire' ),
			'last_day' => __( 'Last played', 'golf-solitaire' ),
		);
	}

	public function no_items(): void {
		esc_html_e( 'No players found.', 'golf-solitaire' );
	}

	protected function get_views(): array {
		$labels = array(
			''        => __( 'All', 'golf-solitaire' ),
			'members' => __( 'Members', 'golf-solitaire' ),
			'guests'  => __( 'Guests', 'golf-solitaire' ),
			'banned'  => __( 'Banned', 'golf-solitaire' ),
		);
		$links  = array();
		foreach ( $labels as $view => $label ) {
			$links[ $view ?: 'all' ] = compact( 'label' ) + array(
				'url'     => screen_address( 'players', array( 'view' => $view ?: null ) ),
				'current' => $view === $this->view,
			);
		}
		return $this->get_views_links( $links );
	}

	protected function column_name( object $player ): void {
		render_player( $player->id, $player->name, ! $player->user_id, (bool) $player->is_banned );
	}

	protected function column_account( object $player ): void {
		render_account( $player );
	}

	/**
	 * @param object $player
	 * @param string $column
	 */
	protected function column_default( $player, $column ): string {
		return esc_html( $player->$column ?? '—' );
	}
}
